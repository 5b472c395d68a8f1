VAR f = 0.5
{(f - 0.5) and 1.5}
