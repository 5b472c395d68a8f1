VAR f = -0.5
{f and 1.5} {1.5 and f} {f or 0} {0 or f} {f or 0.5}
