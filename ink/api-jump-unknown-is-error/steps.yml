- jump: markte
  error: true
- jump: market
- play: Market.
