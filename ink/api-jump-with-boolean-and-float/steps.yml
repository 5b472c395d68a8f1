- jump: scene
  args: [true, false, 0.5, ""]
- play: true false 0.5 []
