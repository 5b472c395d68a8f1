- drop_handler: true
- {set: x, value: word}
- continue:
  error: true
- reset: true
- play: "1"
