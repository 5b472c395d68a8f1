- set: lit
  value: false
- play: "false: dark"
