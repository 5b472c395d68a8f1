LIST A = a
LIST B = b
{A == B} {A == ()} {A != a}
