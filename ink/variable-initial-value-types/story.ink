VAR f = -0.25
VAR b = false
VAR s = ""
{f} {b} [{s}]
