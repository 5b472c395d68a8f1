- continue: Half and half.
- get: step
  value: 1
