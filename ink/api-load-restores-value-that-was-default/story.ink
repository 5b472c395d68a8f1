VAR gold = 5
VAR name = "Ada"
LIST kit = (map), rope
* [Spend]
- ~ gold = 0
~ name = "Bo"
~ kit = rope
Spent.
