Text.
=== function TURNS()
~ return 1
