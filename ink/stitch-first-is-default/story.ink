-> ship
=== ship
= stern
Stern. -> END
= bow
Bow. -> END
