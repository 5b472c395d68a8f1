VAR n = 1
{outer(n)} {n}
=== function outer(x)
~ bump(x)
~ return x
=== function bump(ref y)
~ y++
