LIST L = (a), (b), c
~ L -= c
{L}
~ L -= (b, c)
{L}
