- set: name
  value: ""
- set: gap
  value: " "
- get: name
  value: ""
- play: "[] [a b] true"
