LIST colours = red, blue
VAR red = 1
Text.
