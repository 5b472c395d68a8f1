- get: fruit
  value: {list: [fruit.apple, fruit.plum]}
- get: lunch
  value: {list: [fruit.pear]}
- get: bin
  value: {list: []}
