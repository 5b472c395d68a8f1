- set: whole
  value: 7
- set: part
  value: 7.5
- play: 3 3.75
