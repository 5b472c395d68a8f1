- continue: One.
  tags: [a]
- continue: Two.
  tags: []
- play: Three.
  tags: [b]
- choose: 1
- play: Four.
  tags: []
