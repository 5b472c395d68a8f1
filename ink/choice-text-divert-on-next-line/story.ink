* Same -> a
- (a) line.
* Next
  -> b
- (b) line.
