LIST L = a, b, c, d, e
VAR back = -2
{c + 0} {c + back} {c - back}
