{f(4)}
=== function f(n)
{n > 0:{&x|y|z}{f(n - 1)}}
