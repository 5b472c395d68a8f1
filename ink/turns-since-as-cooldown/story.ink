- (top)
+ (cast) {not cast or TURNS_SINCE(-> cast) > 1} [Cast]
+ [Wait]
- {top < 4:-> top}
