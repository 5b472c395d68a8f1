* Search
  - - (more)
  * * Desk -> more
  * * Shelf -> more
  * * ->
- Searched.
