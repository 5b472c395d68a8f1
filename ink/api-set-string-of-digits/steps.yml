- set: code
  value: "007"
- get: code
  value: "007"
- play: "0071"
