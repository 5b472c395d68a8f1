- play:
- set: key
  value: 1
- choices: [Wait]
- choose: 1
- play:
- choices: [Wait, Unlock]
