- continue: Safe.
- continue:
  error: true
