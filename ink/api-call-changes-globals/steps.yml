- call: earn
  text: First wage.
- call: earn
  text: Second wage.
- play: Gold 10.
