LIST fruit = apple, pear
LIST place = house = 3, barn = 4
VAR things = ()
{LIST_INVERT(things)}
