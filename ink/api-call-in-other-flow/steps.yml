- continue: Main one.
- switch_flow: b
- jump: side
- continue: Side one.
- call: two
  value: 2
- continue: Side two.
- switch_flow: ""
- continue: Main two.
