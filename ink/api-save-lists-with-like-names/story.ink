LIST ab = c, x
LIST a = bc = 5, y
VAR bag = ()
~ bag = (ab.c, a.bc)
Packed.
{bag} {LIST_COUNT(bag)} {bag + 1}
