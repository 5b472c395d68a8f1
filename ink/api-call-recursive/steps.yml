- call: triangle
  args: [10]
  value: 55
