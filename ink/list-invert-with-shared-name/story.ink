LIST Colour = red, orange
LIST Fruit = pear = 5, orange
{LIST_INVERT((Colour.orange, pear))}
