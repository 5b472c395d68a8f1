- observe: helth
  error: true
- play: Start.
