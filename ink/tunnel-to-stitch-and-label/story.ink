-> k.s -> k.s.tail -> END
=== k
Wrong.
->->
= s
Head.
- (tail) Tail.
->->
