- play: Only line.
- continue:
  error: true
