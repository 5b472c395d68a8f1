* Fish
  * * Cod
* Fowl
  * * Duck
  * * Goose
- Served.
