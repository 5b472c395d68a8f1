EXTERNAL ping()
EXTERNAL roll(sides)
{100 - turn()}
== function turn
~ ping()
~ roll(4)
~ return 10 * roll(6)
