LIST Fruit = apple, orange
LIST Colour = orange, red
VAR v = Fruit.orange
{v} {v == Fruit.orange} {v == Colour.orange} {LIST_VALUE(v)} {LIST_VALUE(Colour.orange)}
