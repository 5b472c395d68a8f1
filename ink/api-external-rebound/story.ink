EXTERNAL roll()
First {roll()}.
Then {roll()}.
