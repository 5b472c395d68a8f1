<- idle
One.
Two.
-> DONE
== idle
* ->
  Dozed.
  -> END
