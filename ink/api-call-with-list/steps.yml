- call: others
  args: [{list: [gear.second]}]
  value: {list: [gear.first, gear.third]}
