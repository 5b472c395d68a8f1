VAR count = 0
VAR ratio = 0
VAR brave = 0
VAR code = 0
~ count = 7
~ ratio = 0.75
~ brave = true
~ code = "12"
Set.
{count / 2} {ratio} {brave} {code + 1}
