-> a ->
Back.
-> END
=== a
A -> b
=== b
B
->->
