VAR n = 0
-> show(n += 1)
== show(x)
{x}
-> END
