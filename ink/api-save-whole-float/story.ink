VAR size = 0
~ size = 1.5 + 1.5
Set.
{size / 2}
