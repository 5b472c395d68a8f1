VAR gold = 0
VAR food = 0
~ gold = 1
One.
~ gold = 2
~ food = 2
Two.
