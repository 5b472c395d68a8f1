LIST L = a, b, c
{(a, b) ^ (b, c):overlap|apart} {(a, b) ^ c:overlap|apart}
