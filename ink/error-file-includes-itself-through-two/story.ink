INCLUDE hen.ink
Main.
