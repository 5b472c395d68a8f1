{ true:
  * Go
    ~ temp next = -> room
}
=== room
-> END
