- (top) [{cycle:a|b}] [{once:a|b}] [{stopping:a|b}]
{top < 3:-> top}
