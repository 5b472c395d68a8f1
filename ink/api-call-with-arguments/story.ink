Start.
== function minus(a, b)
~ return a - b
