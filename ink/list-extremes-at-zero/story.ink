LIST L = low = -1, none, high
{LIST_MIN((none, high))} {LIST_MIN((high, none))} {LIST_MAX((none, low))} {LIST_MAX((low, none))}
