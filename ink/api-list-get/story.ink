LIST fruit = (apple), pear, (plum)
VAR lunch = pear
VAR bin = ()
Start.
