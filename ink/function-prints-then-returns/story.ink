[{f()}]
=== function f
text
~ return 5
