- set: state
  value: {list: [shop.open]}
- play: false true
- get: state
  value: {list: [shop.open]}
