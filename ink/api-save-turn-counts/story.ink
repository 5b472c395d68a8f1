* [Wake]
- (bell)
* [Dress]
-
* [Leave]
- Turn {TURNS()}, {TURNS_SINCE(-> bell)} since the bell.
