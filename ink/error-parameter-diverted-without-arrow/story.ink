-> go(-> room)
=== go(next)
-> next
=== room
-> END
