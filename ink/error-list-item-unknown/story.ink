LIST L = a, b
{(a, z)}
