- play: 1 0
- choose: 1
- visits: ship
  value: 0
- play: Aboard.
- visits: ship
  value: 1
- visits: quay
  value: 1
