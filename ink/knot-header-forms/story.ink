-> a
==a
One -> b
  ======  b  ==
two -> c
	===c======
three.
-> END
