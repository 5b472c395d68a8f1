- {bind: reward, evaluates: grant}
- observe: gold
- continue: You have 12.
  observed: [{gold: 12}]
