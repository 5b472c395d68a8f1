-> t(4) ->
Never.
=== t(n)
->-> show(n, n * n)
=== show(a, b)
{a} {b}
-> END
