({a()})
=== function a
{b()}-{b()}
=== function b
{c()}
=== function c
x
