<- a
Main.
* M -> END
=== a
A before.
<- b
A after.
* A -> END
=== b
B.
* B -> END
