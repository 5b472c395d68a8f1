LIST door = open, shut
LIST shop = closed, open
VAR state = ()
{state == door.open} {state == shop.open}
