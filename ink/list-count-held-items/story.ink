LIST L = (a), b, (c), (d)
{LIST_COUNT(L)} {LIST_COUNT(b)} {LIST_COUNT(())} {LIST_COUNT(L) / 2}
