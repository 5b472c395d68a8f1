VAR n = 1
-> k
=== k
~ temp n = 2
{n} -> END
