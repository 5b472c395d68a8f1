- (top)
+ Say {&a|b|c}
- {top < 2:-> top}
