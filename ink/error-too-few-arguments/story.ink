-> k(1)
=== k(a, b)
{a} -> END
