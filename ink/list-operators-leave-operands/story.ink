LIST L = (a), (b), c
{L + c}; {L - a}; {L ^ b}; {L}
