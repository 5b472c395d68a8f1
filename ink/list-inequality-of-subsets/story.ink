LIST L = a, b, c
{(a) != (a, b)} {(a, b) != (a)} {(a, b) != (a, c)} {(a, b) != (b, a)}
