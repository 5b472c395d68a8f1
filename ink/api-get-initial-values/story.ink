VAR count = -3
VAR ratio = 0.25
VAR name = "Ada"
VAR brave = true
Start.
