LIST L = a
{L < a} {L <= a} {L > a} {L >= a}
{a < L} {a <= L} {a > L} {a >= L}
