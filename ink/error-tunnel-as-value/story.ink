VAR next = -> room ->
Text.
=== room
->->
