- bind: clock
  returns: [3]
  safe: true
- continue: Tick.
  calls: [{clock: []}]
- continue: 3 o'clock.
  calls: [{clock: []}]
