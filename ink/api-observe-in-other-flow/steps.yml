- observe: n
- switch_flow: b
- jump: side
- play: Side.
  observed: [{n: 5}]
- switch_flow: ""
- play: Main.
  observed: [{n: 6}]
