EXTERNAL roll(sides)
Start.
More.
== function attack
~ return roll(6) + 10
