LIST L = a, b, c, d
{(a, c) <= (b, d)} {(a, d) <= (b, c)} {(b, c) <= (a, d)} {(a, d) <= (a, b, d)}
