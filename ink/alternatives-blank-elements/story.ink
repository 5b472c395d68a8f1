- (top) [{|a||b|}] [{&|c}]
{top < 6:-> top}
