- bind: ping
- bind: roll
  returns: [1, 3]
- play: "70"
  calls: [{ping: []}, {roll: [4]}, {roll: [6]}]
