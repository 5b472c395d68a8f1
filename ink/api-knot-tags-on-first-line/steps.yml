- continue: Leaving.
  tags: []
- continue: Arrived.
  tags: [coast, gulls]
