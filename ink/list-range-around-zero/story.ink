LIST L = a = -2, b, c, d
{LIST_RANGE(LIST_ALL(L), -1, 1)}; {LIST_RANGE(LIST_ALL(L), -2, 0)}
