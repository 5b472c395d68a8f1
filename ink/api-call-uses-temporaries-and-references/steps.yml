- continue: Before.
- call: work
  args: [4]
  value: 41
- play: After 1.
