LIST colours = (red), blue
{LIST_RANDOM(colours, 1)}
