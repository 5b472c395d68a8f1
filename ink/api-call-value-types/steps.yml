- call: same
  args: [2.5]
  value: 2.5
- call: same
  args: ["2"]
  value: "2"
- call: same
  args: [false]
  value: false
- call: same
  args: [""]
  value: ""
