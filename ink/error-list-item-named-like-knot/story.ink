LIST places = hall, attic
Text.
=== hall
-> END
