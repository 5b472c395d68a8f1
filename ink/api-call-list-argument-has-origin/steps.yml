- call: up
  args: [{list: [gear.low]}]
  value: {list: [gear.mid]}
- call: others
  args: [{list: [gear.mid]}]
  value: {list: [gear.low, gear.top]}
