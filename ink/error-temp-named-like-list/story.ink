LIST colours = red, blue
-> room
=== room
~ temp colours = 1
-> END
