LIST L = a, b
~ temp t = a
~ t = ()
{LIST_INVERT(t)}
