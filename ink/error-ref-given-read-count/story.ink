- (top)
~ f(top)
=== function f(ref x)
~ x++
