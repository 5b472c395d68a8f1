LIST Kit = (axe), saw
VAR spare = ()
~ spare = Kit
~ spare += saw
~ Kit -= axe
[{Kit}] [{spare}]
