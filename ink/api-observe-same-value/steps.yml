- observe: score
- continue: Same.
  observed: [{score: 4}]
