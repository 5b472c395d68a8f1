- call: show
  args: [false, 0, "", "12"]
  value: false 0 [] 121
