== cave
Dark.
Damp.
-> END
