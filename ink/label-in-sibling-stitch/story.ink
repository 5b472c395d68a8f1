-> house
=== house
= door
-> stairs
= hall
Skipped.
- (stairs) Stairs.
-> END
