Text.
=== function FLOOR(n)
~ return n
