LIST Fruit = orange
LIST Colour = orange
VAR v = orange
{v}
