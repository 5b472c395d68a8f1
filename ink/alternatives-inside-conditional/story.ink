- (top) {top mod 2:{a|b|c}|skip}
{top < 5:-> top}
