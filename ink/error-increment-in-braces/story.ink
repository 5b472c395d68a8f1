VAR n = 0
{n++}
