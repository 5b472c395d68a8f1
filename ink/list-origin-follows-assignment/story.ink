LIST A = (a1), a2
LIST B = b1, b2
~ A = b1
{LIST_ALL(A)}
