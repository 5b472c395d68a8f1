- observe: seen
- play: Done.
  observed: [{seen: 1}]
