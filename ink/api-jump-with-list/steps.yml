- jump: shift
  args: [{list: [gear.first]}]
- play: Into second.
