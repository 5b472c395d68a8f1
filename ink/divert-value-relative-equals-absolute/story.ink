-> k.s
=== k
= s
~ temp near = -> s
~ temp far = -> k.s
{near == far}
-> END
