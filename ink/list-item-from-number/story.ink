LIST Die = d4 = 4, d6 = 6, d8 = 8
~ temp n = 3
{Die(n * 2)} {Die(n * 2) == d6}
