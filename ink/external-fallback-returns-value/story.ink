EXTERNAL less(a, b)
{less(9, 4) * 2}
=== function less(a, b)
~ return a - b
