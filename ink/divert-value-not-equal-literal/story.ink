VAR next = -> a
{next != -> b} {(-> a) != next}
=== a
-> END
=== b
-> END
