-> room ->
=== room
Text.
->->->
