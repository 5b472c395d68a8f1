VAR gold = 0
VAR food = 0
VAR time = 0
~ gold = 1
~ time = 1
Mined.
~ food = 2
~ time = 2
Fished.
