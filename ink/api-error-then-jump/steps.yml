- play:
  error: true
- jump: rescue
- play: Rescued.
