- (top) {$one|two}
{top < 3:-> top}
