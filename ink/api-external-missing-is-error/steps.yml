- continue:
  error: true
