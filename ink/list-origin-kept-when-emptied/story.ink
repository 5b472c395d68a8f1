LIST L = a, b
VAR v = a
~ v -= a
{LIST_ALL(v)}
