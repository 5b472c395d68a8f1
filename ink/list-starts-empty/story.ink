LIST Tide = low, high
[{Tide}] {LIST_COUNT(Tide)}
