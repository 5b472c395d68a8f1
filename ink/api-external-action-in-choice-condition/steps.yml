- bind: owns
  returns: [false, true]
- play: A door.
  calls: [{owns: [key]}, {owns: [axe]}]
- choices: [Chop]
