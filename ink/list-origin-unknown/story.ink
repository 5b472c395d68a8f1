LIST L = a
VAR v = ()
[{LIST_ALL(v)}] [{LIST_INVERT(v)}]
