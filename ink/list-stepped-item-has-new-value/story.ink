LIST L = a, b, c
VAR at = a
~ at++
~ at++
{at} {LIST_VALUE(at)}
