- bind: pick
  returns: [{list: [gear.second]}]
- play: third
