-> room
=== room(n)
-> END
