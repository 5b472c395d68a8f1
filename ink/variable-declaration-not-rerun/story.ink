- (top)
VAR n = 10
~ n++
{n}
{top < 2:-> top}
