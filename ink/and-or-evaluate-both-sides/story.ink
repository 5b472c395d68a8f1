VAR n = 0
{false and tick()} {true or tick()} {n}
=== function tick
~ n++
~ return true
