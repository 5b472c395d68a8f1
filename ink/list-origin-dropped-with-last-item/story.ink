LIST A = a1, a2
LIST B = b1 = 11, b2
VAR v = (a1, b1)
~ v -= b1
{LIST_ALL(v)}
