- bind: code
  returns: ["07", 7]
- play: 071 8
