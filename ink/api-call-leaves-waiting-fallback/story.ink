<- side
One.
Two.
-> DONE
=== side
* ->
  Fallen.
  -> END
=== function seven
~ return 7
