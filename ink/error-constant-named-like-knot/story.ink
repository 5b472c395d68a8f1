CONST room = 1
Text.
=== room
-> END
