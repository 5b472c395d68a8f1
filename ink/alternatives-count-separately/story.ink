{a|b} {a|b}
{f()} {f()}
=== function f
{a|b}
