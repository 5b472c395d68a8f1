- bind: mix
  returns: [41]
- play: Result 42.
  calls: [{mix: [1, 2, 3, 4, 5]}]
