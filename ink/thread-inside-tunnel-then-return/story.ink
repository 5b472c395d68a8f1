-> t ->
Returned.
* Main -> END
=== t
<- side
->->
=== side
* [Side] Side taken.
  -> END
