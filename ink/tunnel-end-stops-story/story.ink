-> pit ->
Never.
=== pit
Fallen.
-> END
