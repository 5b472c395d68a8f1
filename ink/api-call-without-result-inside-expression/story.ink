~ temp sum = 40 + slow()
Sum {sum}.
== function slow
One.
Two.
~ return 2
== function nothing
~ temp unused = 0
