LIST L = (a = 2), (b) = 5, c = 7, (d)
{L} {LIST_VALUE(b)} {LIST_VALUE(d)}
