- visits: well
  value: 0
- play:
- visits: well
  value: 2
