- (top) {"Yes," I said.|'No!' (twice)|3 + 4}
{top < 3:-> top}
