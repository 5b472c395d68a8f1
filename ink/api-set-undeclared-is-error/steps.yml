- set: helth
  value: 5
  error: true
- get: helth
  value: null
- play: Health 10.
