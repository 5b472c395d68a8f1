-> k.s.late
=== k
= s
- (early) Skipped.
- (late) {k} {s} {early} {late}
-> END
