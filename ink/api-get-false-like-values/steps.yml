- get: count
  value: 0
- get: name
  value: ""
- get: brave
  value: false
