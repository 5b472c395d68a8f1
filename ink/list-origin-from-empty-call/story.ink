LIST L = a, b
[{L()}] [{LIST_ALL(L())}]
