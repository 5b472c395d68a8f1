VAR note = ""
Start.
