-> weigh(7)
== weigh(load)
Load {load}.
-> cart
== cart
- (load) Loaded {load} time.
-> END
