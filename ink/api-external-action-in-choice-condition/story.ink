EXTERNAL owns(item)
A door.
* {owns("key")} [Unlock]
* {owns("axe")} [Chop]
- -> END
