-> bow
- (top)
* (bow) [Bow] Bowed. -> top
* [Leave]
- Left.
