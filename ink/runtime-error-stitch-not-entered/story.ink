-> k
=== k
Header.
= s
Never.
-> END
