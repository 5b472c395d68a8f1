-> room(1, 2, 3, 4)
=== room(a, b, c, b)
-> END
