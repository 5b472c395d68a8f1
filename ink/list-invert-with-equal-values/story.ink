LIST Fruit = apple, pear
LIST Tool = axe, saw
{LIST_INVERT((apple, saw)) == (pear, axe)}
