LIST colours = red =, blue
Text.
