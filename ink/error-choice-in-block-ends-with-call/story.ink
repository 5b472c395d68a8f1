{ true:
  * Go
    ~ f()
}
=== function f
Text.
