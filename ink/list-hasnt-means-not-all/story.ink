LIST L = (a), (b), c
{L hasnt (a, c)} {L hasnt (a, b)} {L !? c}
