VAR key = 0
- (door)
+ [Wait] -> door
+ {key} [Unlock] -> END
