{f(1, 2)}
=== function f(a, a)
~ return a
