- bind: roll
  returns: [1]
- continue: First 1.
- unbind: roll
- bind: roll
  returns: [6]
- continue: Then 6.
