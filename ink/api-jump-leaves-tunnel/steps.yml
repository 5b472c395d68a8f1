- continue: Dark.
- jump: ledge
- play:
  error: true
