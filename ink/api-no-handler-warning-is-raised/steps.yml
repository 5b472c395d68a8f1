- continue: It is 0.
  warning: true
- drop_handler: true
- continue:
  error: true
