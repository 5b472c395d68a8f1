- bind: roll
  returns: [2, 5]
- play: You roll 2.
- reset: true
- play: You roll 5.
