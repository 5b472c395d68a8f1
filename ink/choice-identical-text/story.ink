- (top)
* [Door] Left.
* [Door] Right.
- {top < 2:-> top}
