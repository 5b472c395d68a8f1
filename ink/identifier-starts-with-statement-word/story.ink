VAR temperature = 0
VAR returned = 0
VAR trueness = 7
~ temperature = 20
~ returned = trueness
-> functional(1)
=== functional(referee)
{temperature} {returned} {referee}
-> END
