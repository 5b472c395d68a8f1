- play:
- save: slot
- restart: true
- load: slot
- choose: 1
- play: Gold 10.
- get: gold
  value: 10
