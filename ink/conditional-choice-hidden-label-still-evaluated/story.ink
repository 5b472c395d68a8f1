- (top)
* {top > 1} [{one|two|three}]
* [Wait]
- {top < 2:-> top}
