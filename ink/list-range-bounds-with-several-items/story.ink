LIST L = a, b, c, d, e, f
{LIST_RANGE(LIST_ALL(L), (b, c), (d, e))}
