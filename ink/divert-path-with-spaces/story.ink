-> house . hall
=== house
= door
Door.
-> END
= hall
Hall.
-> END
