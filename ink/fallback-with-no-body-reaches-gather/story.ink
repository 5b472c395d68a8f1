* [Enter]
  * * {false} [Hide]
  * * ->
  - - Inner.
- Outer.
* ->
- Last.
