- (top) [{!hello|again}]
{top < 4:-> top}
