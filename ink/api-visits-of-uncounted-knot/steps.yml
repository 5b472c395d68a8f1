- play: Arrived.
- visits: port
  value: 0
