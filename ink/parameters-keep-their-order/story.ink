-> k(1, "two", 3.5, false, -> last)
=== k(a, b, c, d, -> e)
{a} {b} {c} {d} -> e
=== last
five
-> END
