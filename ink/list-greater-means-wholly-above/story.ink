LIST L = a, b, c, d
{(c, d) > (a, b)} {(b, d) > (a, c)} {(b, c) > (a, b)}
