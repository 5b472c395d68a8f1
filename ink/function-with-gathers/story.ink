~ f()
=== function f
- One.
- (two) Two {two}.
