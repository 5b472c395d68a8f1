* Top
  * * * Deep one
  * * * Deep two
* Sibling
- End.
