- (top) {&ebb|slack|flood}
{top < 7:-> top}
