EXTERNAL inner(x)
EXTERNAL outer(x, y)
{outer(1, inner(2))}
