LIST L = a, b
{(a, b, a)}
