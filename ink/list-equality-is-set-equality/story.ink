LIST L = (a), (b), c
{L == (b, a)} {L == a} {a == L} {L == (a, c)} {L != (a, b, c)} {L != (a, b)}
