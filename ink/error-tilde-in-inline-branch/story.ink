VAR n = 0
{true: ~ n = 1}
