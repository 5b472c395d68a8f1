- observe: thing
- continue: One.
  observed: [{thing: word}]
- continue: Two.
  observed: [{thing: 1.5}]
- continue: Three.
  observed: [{thing: true}]
