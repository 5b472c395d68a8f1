- bind: friend
  returns: [Ada]
- play: Here is Ada.
- choose: 1
- play:
  error: true
  calls: []
