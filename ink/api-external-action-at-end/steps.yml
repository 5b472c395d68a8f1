- bind: credits
- continue: The end.
  calls: []
- play: ""
  calls: [{credits: []}]
