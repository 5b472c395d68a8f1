VAR x = 2
{x - 1}
