INCLUDE side.ink
Main.
-> side
