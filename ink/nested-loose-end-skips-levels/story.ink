* A
  * * B
      * * * C
  * * Other
      - - - Not this.
  - - Middle.
- Outer.
