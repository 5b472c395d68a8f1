- (top) [{!only once}] [{&every time}]
{top < 2:-> top}
