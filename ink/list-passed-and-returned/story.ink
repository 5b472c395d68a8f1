LIST Bag = (nail), tack
{more(Bag)}; {Bag}
=== function more(items)
~ items += tack
~ return items
