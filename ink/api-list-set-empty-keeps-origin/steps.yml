- set: basket
  value: {list: []}
- play: 0 of apple, pear
