- observe: health
  observed: []
- continue: Start.
  observed: []
- continue: Hit.
  observed: [{health: 7}]
- continue: Rest.
  observed: []
