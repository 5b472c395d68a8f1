VAR health = 10
Start.
