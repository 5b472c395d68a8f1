VAR lit = 1
~ lit = true
Set.
{lit}
