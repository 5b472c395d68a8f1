- continue: Leaving.
- visits: port
  value: 0
- continue: Visit 1.
- visits: port
  value: 1
