LIST Die = d4 = 4, d6 = 6
[{Die(5)}] [{Die(0)}] {LIST_COUNT(Die(99))}
