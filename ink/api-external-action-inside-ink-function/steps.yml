- bind: play
- continue: Lightning.
  calls: []
- continue: Rain.
  calls: [{play: [thunder]}]
