- observe: gold
- play: Doubled.
  observed: [{gold: 2}]
