* A
  * * A1
  - - Inner.
      * * * {false} Never
      * * * ->
* B
- Outer.
