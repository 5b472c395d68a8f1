INCLUDE part.ink
INCLUDE part.ink
Main.
