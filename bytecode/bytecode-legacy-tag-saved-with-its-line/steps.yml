- continue: One.
- save: slot
- restart: true
- load: slot
- continue: Two.
  tags: [b]
