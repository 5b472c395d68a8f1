- set: purse
  value: {list: [coin.dime, coin.penny]}
- play: penny, dime; 10; true
