- continue: One.
- call: nothing
  value: null
- play: |
    Two.
    Sum 42.
