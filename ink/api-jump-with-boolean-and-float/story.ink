-> END
== scene(lit, dark, depth, name)
{lit} {dark} {depth} [{name}]
-> END
