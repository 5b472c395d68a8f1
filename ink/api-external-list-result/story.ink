EXTERNAL pick()
LIST gear = first, second, third
{pick() + 1}
