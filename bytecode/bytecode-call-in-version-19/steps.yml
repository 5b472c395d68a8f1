- continue: One.
- call: less
  args: [7, 2]
  value: 5
  text: Taking away.
- play: Two.
