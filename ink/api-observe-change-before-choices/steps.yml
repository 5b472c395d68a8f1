- observe: mood
- play: Well?
  observed: [{mood: 1}]
- choose: 1
  observed: []
- play: Gone.
  observed: []
