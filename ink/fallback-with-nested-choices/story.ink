* ->
  * * Left
  * * Right
- Out.
