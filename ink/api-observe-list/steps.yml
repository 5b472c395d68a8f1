- observe: bag
- continue: Packed.
  observed: [{bag: {list: [bag.rope, bag.lamp]}}]
- continue: Robbed.
  observed: [{bag: {list: []}}]
