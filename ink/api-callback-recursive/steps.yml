- {bind: again, evaluates: factorial}
- play: "24"
  calls: [{again: [3]}, {again: [2]}, {again: [1]}]
