LIST A = a1, a2
LIST B = b1 = 11, b2
LIST C = c1 = 21
{LIST_ALL((a2, b1))}
