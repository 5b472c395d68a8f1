- {bind: middle, evaluates: inner}
- call: outer
  args: [1]
  value: 1020
  text: Going in.
  calls: [{middle: [2]}]
- play: Story.
