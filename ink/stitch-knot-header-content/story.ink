-> ship
=== ship
Aboard.
-> ship.hold
= deck
Deck. -> END
= hold
Hold. -> END
