// The main file.
INCLUDE part.ink
-> cave
