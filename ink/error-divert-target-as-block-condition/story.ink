{
- (-> room): Yes.
}
=== room
-> END
