VAR n = 0
~ n = 1 apples
