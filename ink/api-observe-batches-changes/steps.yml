- observe: score
- continue: Scored.
  observed: [{score: 3}]
