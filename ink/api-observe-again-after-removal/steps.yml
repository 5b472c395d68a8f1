- observe: n
- unobserve: n
- continue: One.
  observed: []
- observe: n
- continue: Two.
  observed: [{n: 2}]
