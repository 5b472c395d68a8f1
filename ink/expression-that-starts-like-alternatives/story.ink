- (here) {false || seen(-> here)}
=== function seen(-> place)
~ return READ_COUNT(place) > 0
