LIST L = (a), (b), c, (d), (e)
{LIST_RANGE(L, 2, 4)}
