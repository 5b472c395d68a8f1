VAR n = 0
VAR f = 0.5
~ n = -3
~ f = -1.5
Set.
{n} {f}
