-> room(1)
=== room(n)
~ temp n = 2
-> END
