- (top)
+ Shop
  * * Hat
  + + Gum
- {top < 2:-> top}
