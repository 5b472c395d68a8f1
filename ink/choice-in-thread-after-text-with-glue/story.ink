Start
<- side
<> joined.
-> DONE
=== side
* Pick
  -> END
