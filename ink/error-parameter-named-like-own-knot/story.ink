-> room(1)
=== room(room)
-> END
