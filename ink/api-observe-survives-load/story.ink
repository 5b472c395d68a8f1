VAR gold = 0
One.
~ gold++
Two.
