- (start) Lap {start}.
-> track
=== track
{start < 2:-> start}
-> END
