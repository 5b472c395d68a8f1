Say {f()} now.
=== function f

one
two
