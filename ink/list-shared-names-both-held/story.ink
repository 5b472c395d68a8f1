LIST Fruit = apple, orange
LIST Colour = orange, red
~ temp both = (Fruit.orange, Colour.orange)
{both} {LIST_COUNT(both)}
{LIST_VALUE(both - Fruit.orange)}
