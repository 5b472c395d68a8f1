LIST L = a, b
[{LIST_INVERT(L)}] [{LIST_INVERT((a, b))}]
