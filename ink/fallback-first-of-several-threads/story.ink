<- side("A")
<- side("B")
Main.
-> DONE
=== side(name)
Thread {name}.
+ ->
  Fell to {name}.
  -> END
