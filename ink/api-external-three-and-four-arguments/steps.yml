- bind: three
  returns: [6]
- bind: four
  returns: [word]
- play: 6 word
  calls: [{three: [1, 2, 3]}, {four: [w, x, "y", z]}]
