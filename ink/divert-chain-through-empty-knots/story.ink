Out -> a
=== a
-> b
=== b
-> c
=== c
and back.
-> END
