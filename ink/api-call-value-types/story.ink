Start.
== function same(value)
~ return value
