INCLUDE outer.ink
Main.
