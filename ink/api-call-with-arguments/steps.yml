- call: minus
  args: [10, 3]
  value: 7
  text: ""
- play: Start.
