-> k
=== k
~ temp v = 1
~ a(v)
{v}
-> END
=== function a(ref v)
~ b(v)
=== function b(ref v)
~ v = v + 8
