VAR gold = 0
~ gold++
Earned.
