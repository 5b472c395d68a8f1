- (top)
* Coin
* Key
+ Dust
- {top < 4:-> top}
