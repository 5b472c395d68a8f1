- jump: order
  args: [2, pies, 1.5, false]
- play: 2 pies at 1.5, cold.
