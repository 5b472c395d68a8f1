-> inn.hall
=== mill
= door
Mill door. -> END
=== inn
= hall
-> door
= door
Inn door.
-> mill.door
