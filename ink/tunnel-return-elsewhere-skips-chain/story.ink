-> a -> b -> END
=== a
A
->-> c
=== b
B
->->
=== c
C
-> END
