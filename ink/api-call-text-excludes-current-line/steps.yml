- continue: Story line.
- call: say
  args: [first]
  text: first
- call: say
  args: [second]
  text: second
- call: mute
  value: 1
  text: ""
- play: Next line.
