~ temp n = 1
{n + -> k}
=== k
-> END
