- (top)
+ ->
  Drip {top}.
- {top < 3:-> top}
