VAR spot = 1
- (spot) Here.
