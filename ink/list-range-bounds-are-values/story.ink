LIST L = (a = 10), (b = 20), (c = 30)
{LIST_RANGE(L, 11, 99)}; {LIST_RANGE(L, -5, 10)}
