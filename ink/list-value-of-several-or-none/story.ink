LIST L = (a), b, (c), d
{LIST_VALUE(L)} {LIST_VALUE(L - L)}
