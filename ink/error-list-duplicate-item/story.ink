LIST L = a, b, a
{L.b}
