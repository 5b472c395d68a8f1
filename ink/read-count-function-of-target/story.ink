-> room
=== room
Seen {READ_COUNT(-> room)} time.
-> END
