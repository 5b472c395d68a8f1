VAR count = 0
VAR name = ""
VAR brave = false
Start.
