LIST fruit = apple, pear
LIST tool = axe = 5, saw
VAR bag = (apple, axe)
~ bag = ()
Emptied.
{LIST_ALL(bag)}
