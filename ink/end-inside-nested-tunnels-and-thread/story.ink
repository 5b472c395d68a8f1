-> cave ->
Never outside.
-> END
== cave
<- echo
Never in the cave.
->->
== echo
-> pit ->
Never after the pit.
-> DONE
== pit
Fallen.
-> END
