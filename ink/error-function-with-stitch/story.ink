~ f()
=== function f
Text.
= part
More.
