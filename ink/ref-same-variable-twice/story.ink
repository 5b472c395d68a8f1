VAR n = 1
~ f(n, n)
=== function f(ref a, ref b)
~ a += 1
~ b += 10
{a} {b} {n}
