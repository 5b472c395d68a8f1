EXTERNAL poke()
EXTERNAL peek()
VAR pokes = 0
{100 - twice() - peek()}
== function twice
~ poke()
~ poke()
~ return 10
== function bump
~ pokes++
== function count
~ return pokes
