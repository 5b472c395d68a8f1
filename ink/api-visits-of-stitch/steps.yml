- play: 1 2 1
- visits: inn
  value: 1
- visits: inn.hall
  value: 2
- visits: inn.cellar
  value: 1
