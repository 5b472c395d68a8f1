VAR n = 0
-> away
~ n = 9
Skipped.
=== away
n is {n}.
-> END
