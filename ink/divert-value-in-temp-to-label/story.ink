~ temp to = -> there
-> to
- Skipped.
- (there) Arrived.
