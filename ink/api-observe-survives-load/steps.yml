- observe: gold
- continue: One.
- save: early
- continue: Two.
  observed: [{gold: 1}]
- load: early
- continue: Two.
  observed: [{gold: 1}]
