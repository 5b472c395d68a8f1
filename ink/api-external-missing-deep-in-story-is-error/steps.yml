- play:
  error: true
