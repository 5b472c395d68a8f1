LIST Power = off, on
LIST Heat = cold = 5, hot
VAR oven = (off, cold)
~ oven = oven - LIST_ALL(on) + on
{oven}
