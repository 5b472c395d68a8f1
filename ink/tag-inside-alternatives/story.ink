- (top) {Tick # a|Tock # b}
{top < 2:-> top}
