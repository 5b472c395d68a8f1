-> house
=== house
= front door
Text.
-> END
