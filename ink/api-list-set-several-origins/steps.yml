- set: things
  value: {list: [fruit.pear, place.house]}
- play: apple, barn
