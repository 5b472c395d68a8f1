LIST L = none = 0, one, two
VAR held = (none, one)
{held ? none}; {held == (none, one)}; {held ^ (none, two)}; {LIST_INVERT(held)}
