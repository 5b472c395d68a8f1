- bind: roll
  returns: [4]
- continue: Start.
- call: attack
  value: 14
  calls: [{roll: [6]}]
- continue: More.
