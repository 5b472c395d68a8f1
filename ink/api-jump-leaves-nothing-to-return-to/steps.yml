- continue: In.
- jump: ledge
- play: Ledge.
- choose: 1
- play: ""
  error: true
