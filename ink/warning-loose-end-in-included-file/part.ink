== cave
Dark.
