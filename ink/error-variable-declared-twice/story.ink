VAR n = 1
VAR n = 2
{n}
