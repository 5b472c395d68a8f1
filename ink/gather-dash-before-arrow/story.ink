* Go
--> away
=== away
Gone.
-> END
