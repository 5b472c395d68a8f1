LIST tool = awl, saw
VAR a = ()
VAR b = ()
~ a = b
~ b = same(a + b)
Empty [{a}] [{LIST_ALL(b)}].
~ a += saw
{LIST_ALL(a)} [{b}]
== function same(x)
~ return x
