- play:
- save: slot
- choose: 1
- play: Spent.
- load: slot
- get: gold
  value: 5
- get: name
  value: Ada
- get: kit
  value: {list: [kit.map]}
