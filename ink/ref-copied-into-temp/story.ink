VAR n = 1
~ f(n)
{n}
=== function f(ref x)
~ temp copy = x
~ copy = 99
