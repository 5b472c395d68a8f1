- (top) Step. # foot {&left|right}
{top < 3:-> top}
