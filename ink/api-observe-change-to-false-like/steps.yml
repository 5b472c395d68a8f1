- observe: word
- observe: count
- observe: lit
- observe: kit
- play:
  observed: [{word: ""}, {count: 0}, {lit: false}, {kit: {list: []}}]
