LIST L = low = -2, none = 0, high = 1
{(high, none, low)}; {LIST_VALUE((low, none))}
