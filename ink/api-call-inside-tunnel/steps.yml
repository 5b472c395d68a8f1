- continue: Dark.
- call: depth
  value: 40
- play: |
    Darker.
    Outside.
