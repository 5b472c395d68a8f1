{ true:
  * Outer
    * * Left -> out
    * * Right -> out
}
-> DONE
- (out) side.
