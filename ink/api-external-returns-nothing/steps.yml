- bind: beep
- play: Before after.
  calls: [{beep: []}]
