LIST L = (a), (b), c, (d), e
{L + 2}; {L - 1}
