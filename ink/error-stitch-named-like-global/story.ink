VAR hall = 1
Text.
=== house
= hall
-> END
