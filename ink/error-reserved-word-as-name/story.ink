VAR else = 1
Text.
