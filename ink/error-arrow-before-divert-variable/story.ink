VAR to = -> k
~ temp copy = -> to
=== k
-> END
