LIST fruit = fig, plum
LIST nuts = pecan, hazel
VAR bowl = ()
~ bowl = (fig, hazel)
Served.
