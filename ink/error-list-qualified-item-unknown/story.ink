LIST A = a
LIST B = b
{(A.a, A.b)}
