~ gold = 3
Done.
