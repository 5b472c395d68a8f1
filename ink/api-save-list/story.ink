LIST fruit = apple, pear
LIST place = house = 5, barn = 6
VAR things = ()
~ things = (apple, house)
Set.
{things}; {things + 1}; {LIST_INVERT(things)}
