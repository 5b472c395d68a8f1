VAR n = 0
~ show(n++)
== function show(x)
{x}
