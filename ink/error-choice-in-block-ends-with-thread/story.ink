{ true:
  * Go
    <- room
}
=== room
-> DONE
