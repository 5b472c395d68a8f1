== cave
Dark.
Damp.
Cold.
-> nowhere
