LIST L = a
{L >= L} {L <= L} {L > L} {L < L}
