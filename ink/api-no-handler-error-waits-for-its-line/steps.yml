- drop_handler: true
- continue: Fine.
- continue:
  error: true
