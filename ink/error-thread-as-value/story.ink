VAR next = <- room
Text.
=== room
-> DONE
