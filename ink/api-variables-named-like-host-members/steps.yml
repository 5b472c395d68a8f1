- get: constructor
  value: 3
- set: length
  value: 10
- set: name
  value: 20
- set: constructor
  value: 30
- play: 10 20 30
