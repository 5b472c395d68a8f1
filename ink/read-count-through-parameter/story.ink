- (spot) {times(-> spot)} {times(-> later)}
- (later)
=== function times(-> where)
~ return READ_COUNT(where)
