- {bind: price, evaluates: cost}
- continue: Three cost 12 coins.
  calls: [{price: [3]}]
- continue: Pay up.
