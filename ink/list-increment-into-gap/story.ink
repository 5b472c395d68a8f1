LIST L = a = 1, b = 5
[{a + 1}] [{a + 4}]
