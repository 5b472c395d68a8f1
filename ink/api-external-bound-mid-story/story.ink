EXTERNAL source()
First {source()}.
Then {source()}.
== function source
~ return "ink"
