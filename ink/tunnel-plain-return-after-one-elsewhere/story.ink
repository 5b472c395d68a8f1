-> trap ->
Never.
-> END
== trap
->-> cell
== cell
-> nap ->
Awake in the cell.
-> END
== nap
Asleep.
->->
