VAR huge = 0.0
VAR tiny = 0.0
~ temp big = 1048576.5
~ huge = big * big * big * big
~ tiny = 1.5 / (big * big)
Set.
{INT(huge * tiny / big / big * 5)}
