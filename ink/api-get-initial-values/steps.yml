- get: count
  value: -3
- get: ratio
  value: 0.25
- get: name
  value: Ada
- get: brave
  value: true
