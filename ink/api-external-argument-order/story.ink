EXTERNAL mix(a, b, c, d, e)
Result {mix(1, 2, 3, 4, 5) + 1}.
