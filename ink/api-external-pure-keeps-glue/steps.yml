- bind: measure
  returns: [30]
  safe: true
- continue: The rope is 30 feet.
  calls: [{measure: []}]
