VAR miles = 0
~ miles = 1
Mile {miles}.
~ miles++
Mile {miles}.
~ miles++
Mile {miles}.
