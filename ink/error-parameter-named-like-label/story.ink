-> room(1)
=== room(n)
- (n) Text.
-> END
