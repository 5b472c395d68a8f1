LIST L = (a), b
~ L += a
~ L += (a, b)
{L} {LIST_COUNT(L)}
