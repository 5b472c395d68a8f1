INCLUDE part.ink
Start.
-> nowhere
