LIST herbs = sage, mint
~ herbs += sage
Picked.
