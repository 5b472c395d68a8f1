LIST L = (a), (b), (c)
[{LIST_RANGE(L, 3, 1)}] [{LIST_RANGE(L - L, 1, 3)}]
