-> k.two
=== k
= one
- (mark) Wrong. -> END
= two
- (mark) {mark} {one.mark} {k.two.mark}
-> END
