{ true:
  * Go -> room ->
}
=== room
->->
