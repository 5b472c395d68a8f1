LIST L = a, b, c, d
{(b, d) >= (a, c)} {(a, d) >= (b, c)} {(b, c) >= (a, d)} {(a, d) >= (a, b, d)}
