LIST Odd = one = 1, three = 3
LIST Even = two = 2, four = 4
{(four, three, two, one)}
