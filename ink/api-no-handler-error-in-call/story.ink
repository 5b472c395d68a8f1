Story.
== function less(x)
~ return x - 1
