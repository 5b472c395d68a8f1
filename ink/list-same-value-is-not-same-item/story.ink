LIST Fruit = apple, pear
LIST Tool = axe, saw
{apple == axe} {apple ? axe} {LIST_COUNT(apple ^ axe)}
