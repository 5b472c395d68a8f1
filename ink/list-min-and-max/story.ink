LIST L = top = 9, (high = 7), (low = 2), (mid = 4), bottom = 1
{LIST_MIN(L)} {LIST_MAX(L)}
