* A
  * * A1
  - - After A.
* B
  * * B1
  - - After B.
- After all.
