{ true:
  * Stay
  * Go
    -> END
}
