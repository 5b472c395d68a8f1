- (top) {&{&a|b|c}|-{1|2}}
{top < 7:-> top}
