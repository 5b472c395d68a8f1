VAR n = 0
~ temp other
Text.
