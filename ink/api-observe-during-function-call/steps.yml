- observe: gold
- call: earn
  args: [5]
  observed: [{gold: 5}]
