LIST gem = (opal), jet
~ temp told = tell(2.5, "two", gem, true, chat())
{told}
== function chat
One.
Two.
~ return 7
== function tell(a, b, c, d, e)
~ return "{a} {b} {c} {d} {e}"
