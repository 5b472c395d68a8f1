* {-> room} Go
- Done.
=== room
-> END
