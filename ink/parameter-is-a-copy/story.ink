VAR n = 1
{f(n)} {n}
=== function f(x)
~ x += 10
~ return x
