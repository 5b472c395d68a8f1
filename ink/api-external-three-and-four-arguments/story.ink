EXTERNAL three(a, b, c)
EXTERNAL four(a, b, c, d)
{three(1, 2, 3)} {four("w", "x", "y", "z")}
