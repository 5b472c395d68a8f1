VAR return = 1
Text.
