VAR oil = 3
Burning.
Flickering.
~ oil = 2
Dimming.
