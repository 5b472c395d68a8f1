VAR coins = 2
- (top)
+ {coins} [Spend]
  ~ coins--
  -> top
+ [Leave]
- Broke.
