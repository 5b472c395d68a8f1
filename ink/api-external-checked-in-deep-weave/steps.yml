- bind: depth
  returns: [30]
- play: Down 30.
