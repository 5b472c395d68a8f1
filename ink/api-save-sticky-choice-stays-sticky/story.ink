- (top)
+ [Knock] -> top
* [Shout] -> top
