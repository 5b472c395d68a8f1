* {false} -> a
* {true} -> b
* -> a
- (a) Wrong. -> END
- (b) Right.
