VAR n = 1
{f(2)}
=== function f(n)
~ return n
