LIST L = (a), (b), c
{L ^ (b, c) == b} {L ? a and L !? c}
