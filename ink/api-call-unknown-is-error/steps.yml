- continue: One.
- call: missing
  error: true
- continue: Two.
