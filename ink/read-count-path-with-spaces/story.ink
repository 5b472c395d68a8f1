-> house.hall
=== house
= hall
Seen {house . hall} time.
-> END
