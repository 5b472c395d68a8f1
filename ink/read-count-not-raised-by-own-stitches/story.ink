-> k.a
=== k
= a
-> b
= b
{b < 2:-> a}
{k} {a} {b}
-> END
