- continue: Start.
- call: verse
  value: 4
  text: |
    One.
    Two 2.
    Three.
- play: Sum 3.
