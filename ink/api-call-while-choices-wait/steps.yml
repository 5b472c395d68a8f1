- play: Well?
- call: price
  value: 3
- choices: [Tea, Coffee]
- choose: 2
- play: Brewed.
