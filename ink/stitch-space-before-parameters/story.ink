-> house.room(3)
=== house
= room (n)
Room {n}.
-> END
