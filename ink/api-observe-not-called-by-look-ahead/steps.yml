- observe: oil
- continue: Burning.
  observed: []
- continue: Flickering.
  observed: []
- continue: Dimming.
  observed: [{oil: 2}]
