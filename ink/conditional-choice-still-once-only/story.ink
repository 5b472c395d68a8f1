- (top)
* {true} Once
+ Always
- {top < 2:-> top}
