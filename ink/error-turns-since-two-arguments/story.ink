{TURNS_SINCE(-> room, 1)}
=== room
-> END
