INCLUDE part.ink
-> cave
