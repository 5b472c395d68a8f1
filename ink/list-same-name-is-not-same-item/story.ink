LIST Colour = red, orange
LIST Fruit = orange, pear
{Colour.orange == Fruit.orange} {Colour.orange ? Fruit.orange}
