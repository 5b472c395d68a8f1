LIST L = low = -2, high = 2
{low > L} {low >= L} {L < low} {L <= low} {L > low} {L >= low} {low < L} {low <= L}
