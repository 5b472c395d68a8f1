LIST цвет = синий, алый
VAR größe = 0
-> café
== café
~ temp ποσό = 3
~ größe = 2
~ цвет = алый
* [Sit]
- {größe} {ποσό} {цвет} {café}
-> END
