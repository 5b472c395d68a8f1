LIST L = (a), (b), c
{L has a} {L has (a, b)} {L has (a, c)} {a has L}
