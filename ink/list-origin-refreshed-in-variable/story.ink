LIST L = a, b
VAR v = ()
~ v = L()
[{LIST_ALL(v)}]
