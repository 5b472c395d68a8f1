VAR n = 1
~ temp s = "n={n}"
~ n = 2
{s} n={n}
