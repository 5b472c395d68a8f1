LIST room = dark, lit
Text.
=== room
-> END
