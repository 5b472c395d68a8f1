- continue: Local is 4.
- get: local
  value: null
- get: missing
  value: null
