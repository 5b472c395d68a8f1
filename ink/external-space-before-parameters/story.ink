EXTERNAL twice (n)
{twice(2)}
=== function twice(n)
~ return n * 2
