- (top) [{~!x|x}]
{top < 4:-> top}
