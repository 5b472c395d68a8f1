- observe: score
- continue: Even.
  observed: [{score: 0}]
