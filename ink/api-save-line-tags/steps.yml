- continue: One.
  tags: [first]
- save: slot
- restart: true
- load: slot
- continue: Two.
  tags: [second]
