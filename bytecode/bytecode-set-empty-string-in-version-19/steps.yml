- set: name
  value: ""
- set: code
  value: "07"
- play: "[] 071"
