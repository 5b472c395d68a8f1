- continue: One.
- get: step
  value: 1
- continue: Two.
- get: step
  value: 2
