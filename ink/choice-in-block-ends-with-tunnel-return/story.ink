-> room ->
Back.
-> END
=== room
{ true:
  * Leave
    ->->
}
-> DONE
