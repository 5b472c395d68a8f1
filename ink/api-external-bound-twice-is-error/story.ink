EXTERNAL roll()
You roll {roll()}.
