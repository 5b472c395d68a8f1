- bind: width
  returns: [80]
- play: 80 by 2
  calls: [{width: []}]
