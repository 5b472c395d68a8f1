- bind: roll
  returns: [1]
- bind: roll
  returns: [6]
  error: true
- play: You roll 1.
