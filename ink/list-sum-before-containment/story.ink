LIST L = (a), b
{L + b ? b} {L - a ? a}
