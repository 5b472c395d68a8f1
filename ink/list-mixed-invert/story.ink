LIST A = a1, a2
LIST B = b1 = 11, b2
{LIST_INVERT((a2, b1))}
