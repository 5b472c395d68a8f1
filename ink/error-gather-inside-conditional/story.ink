{ true:
  * A
  * B
  - - Gathered.
}
