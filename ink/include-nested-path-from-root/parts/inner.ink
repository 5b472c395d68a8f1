VAR depth = 2
