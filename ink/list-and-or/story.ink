LIST L = a, b
{a and b} {a and L} {L or b} {L or L}
