-> k ->
Never.
=== k
->-> after
= after
After.
-> END
