LIST A = a1, a2
LIST B = b1, b2
{a2 > b1} {a1 >= b1} {a1 == b1}
