{twice(9)}
=== function twice(n)
{n == 0:0123456789|{twice(n - 1)}{twice(n - 1)}}
