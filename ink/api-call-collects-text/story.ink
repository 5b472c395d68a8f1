Start.
== function poem
Roses.
Violets.
~ return 2
