LIST A = a1, a2
LIST B = b1 = 11, b2
{(a1, b1) + 1}
