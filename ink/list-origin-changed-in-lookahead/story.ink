LIST A = a1, a2
LIST B = b1, b2
VAR v = a1
All:
~ v = b1
~ v = ()
<> {LIST_ALL(v)}
