- bind: friend
  returns: [Ada]
  safe: true
- play: Who?
- choices: [Ask Ada]
