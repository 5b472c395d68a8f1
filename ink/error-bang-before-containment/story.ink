LIST colours = (red), blue
~ temp lacks = !colours ? red
{lacks}
