VAR n = 5
VAR alive = true
~ n = 0
~ alive = false
Set.
{n} {alive}
