- observe: gold
- observe: food
- continue: One.
  observed: [{gold: 1}]
- unobserve: gold
- continue: Two.
  observed: [{food: 2}]
