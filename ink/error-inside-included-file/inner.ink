VAR = 3
