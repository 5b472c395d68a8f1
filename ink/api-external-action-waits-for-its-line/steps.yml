- bind: thunder
- continue: Lightning.
  calls: []
- continue: Rain.
  calls: [{thunder: []}]
