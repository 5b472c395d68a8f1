- continue: One.
- call: seven
  value: 7
  text: ""
- play: |
    Two.
    Fallen.
