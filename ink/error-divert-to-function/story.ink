-> f
=== function f
Text.
