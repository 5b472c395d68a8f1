VAR n = -2
{n and 1} {1 and n} {n or 0} {0 or n} {n or 2}
