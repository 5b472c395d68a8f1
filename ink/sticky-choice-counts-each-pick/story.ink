- (top)
+ (pull) [Pull] Pull {pull}.
- {pull < 3:-> top}
