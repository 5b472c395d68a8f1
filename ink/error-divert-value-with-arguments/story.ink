VAR next = -> room(1)
Text.
=== room(n)
-> END
