LIST L = a, b, c, d
{(a, b) < (c, d)} {(a, c) < (b, d)} {(a, b) < (b, c)}
