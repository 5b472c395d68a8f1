- bind: next
  returns: [0, false, ""]
- play: 1 false !
