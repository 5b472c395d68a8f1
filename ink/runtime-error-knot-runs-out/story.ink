-> a
=== a
Loose end.
=== b
Never.
-> END
