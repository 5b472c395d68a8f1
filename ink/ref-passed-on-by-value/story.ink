VAR n = 1
~ outer(n)
{n}
=== function outer(ref x)
~ inner(x)
~ x += 10
=== function inner(y)
~ y = 500
