- play: Over.
- call: score
  value: 12
- play: ""
