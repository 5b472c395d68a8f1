- bind: inner
  returns: [20]
- bind: outer
  returns: [300]
- play: "300"
  calls: [{inner: [2]}, {outer: [1, 20]}]
