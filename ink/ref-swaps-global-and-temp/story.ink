VAR g = "left"
~ temp t = "right"
~ swap(g, t)
{g} {t}
=== function swap(ref a, ref b)
~ temp held = a
~ a = b
~ b = held
