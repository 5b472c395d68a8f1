LIST Fruit = (apple), pear
Of
~ Fruit = ()
<> {LIST_ALL(Fruit)}.
