- (top)
~ temp s = "{&left|right}"
{s} {s}
{top < 2:-> top}
