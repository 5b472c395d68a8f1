- (top) {~alone}
{top < 3:-> top}
