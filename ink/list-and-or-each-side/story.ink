LIST L = a, b
{L and a} {a and L} {a and b} {L or a} {a or L} {a or b}
