- set: health
  value: 75
- play: Health 75.
