CONST N = 1
~ N = 2
{N}
