- (top)
~ temp t = 10
~ t += top
{t}
{top < 2:-> top}
