- continue: First 1.
- call: aside
  args: [9]
  text: Aside 9.
- continue: Second 1.
