VAR n = 0
* [A] -> k(next())
* [B] -> k(next())
=== k(x)
{x} {n}
-> END
=== function next
~ n++
~ return n
