- (top) {red|amber|green}
{top < 5:-> top}
