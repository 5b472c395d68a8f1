- play:
- choices: [{text: Wave now, tags: [both, menu]}]
- choose: 1
- continue: Wave back
  tags: [both, line]
