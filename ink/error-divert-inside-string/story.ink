~ temp s = "go -> k"
=== k
-> END
