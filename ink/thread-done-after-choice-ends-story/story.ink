<- side
Main.
* Other -> END
=== side
* Pick
  Picked.
  -> DONE
