LIST Fruit = apple, pear
LIST Tool = axe = 5, saw
VAR bag = (apple, axe)
~ bag = ()
{LIST_ALL(bag)}
