{house.attic}
=== house
-> END
