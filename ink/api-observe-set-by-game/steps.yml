- observe: health
- set: health
  value: 3
  observed: [{health: 3}]
- continue: Start.
  observed: []
