- (top)
knock{<>|}
KNOCK
{top < 2:-> top}
