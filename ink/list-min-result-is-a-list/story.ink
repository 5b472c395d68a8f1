LIST L = (a), (b), c
{LIST_MAX(L) + 1}; {LIST_ALL(LIST_MIN(L))}
