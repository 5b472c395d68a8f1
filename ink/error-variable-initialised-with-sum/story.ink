VAR n = 1 + 2
{n}
