Text.
=== function RANDOM(a, b)
~ return 4
