- continue: First ink.
- bind: source
  returns: [game]
- continue: Then game.
