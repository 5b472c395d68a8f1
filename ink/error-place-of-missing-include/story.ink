// The main file.
INCLUDE absent.ink
Start.
