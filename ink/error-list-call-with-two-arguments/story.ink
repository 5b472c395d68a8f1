LIST colours = red, blue
{colours(1, 2)}
