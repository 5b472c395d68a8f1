- bind: source
  returns: [game]
- continue: First game.
- unbind: source
- continue: Then ink.
  calls: []
