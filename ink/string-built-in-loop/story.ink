VAR s = ""
- (top)
~ s += top
{top < 100:-> top}
{s}
