- bind: measure
  returns: [30]
- continue: The rope
  calls: []
- continue: is 30 feet.
  calls: [{measure: []}]
