- (top)
+ [{Knock|Bang|Kick}]
+ [Wait]
- {top < 3:-> top}
