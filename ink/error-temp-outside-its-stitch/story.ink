-> k
=== k
= a
~ temp t = 1
-> b
= b
{t} -> END
