LIST coins = (zinc = 1), (gold = 50), (copper = 5), lead = 99
VAR purse = ()
~ purse = (gold, zinc, copper)
Full.
