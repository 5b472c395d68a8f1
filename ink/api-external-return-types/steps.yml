- bind: next
  returns: [5, 5.5, "5", true]
- play: 2 2.75 51 true
