- observe: gold
- observe: food
- continue: Mined.
  observed: [{gold: 1}]
- continue: Fished.
  observed: [{food: 2}]
