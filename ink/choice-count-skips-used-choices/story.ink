- (top)
* [Apple] -> top
+ [After {CHOICE_COUNT()}]
- End.
