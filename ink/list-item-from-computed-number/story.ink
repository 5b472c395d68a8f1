LIST floor = cellar = -1, ground, attic = 4
VAR n = 2
{floor(n * 2)} {LIST_VALUE(floor(n - 3))} {floor(n - 2) == ground} {floor(n + 2) - 4}
