- set: size
  value: 7.0
- play: "3.5"
