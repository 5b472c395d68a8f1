LIST herbs = sage = 7, mint = 2, dill = 4
~ herbs = (sage, mint)
Picked.
