-> room at once
=== room
Text.
-> END
