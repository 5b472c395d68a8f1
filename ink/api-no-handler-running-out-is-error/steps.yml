- drop_handler: true
- play: The road.
- choose: 1
- play:
  error: true
