First.
-> a
=== a
Second {b}.
-> b
=== b
Third {a} {b}.
-> END
