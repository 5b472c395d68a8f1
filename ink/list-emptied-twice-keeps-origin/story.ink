LIST Fruit = (apple), pear
~ Fruit = ()
~ Fruit = ()
{LIST_ALL(Fruit)}
