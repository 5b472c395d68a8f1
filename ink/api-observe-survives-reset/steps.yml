- observe: gold
- play: Earned.
- reset: true
- play: Earned.
  observed: [{gold: 1}]
