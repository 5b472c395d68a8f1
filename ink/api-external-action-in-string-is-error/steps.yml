- bind: friend
  returns: [Ada]
- play:
  error: true
  calls: []
