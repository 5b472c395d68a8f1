- continue: Thinking.
- call: other
  value: 7
- play: |
    Still thinking.
    Total 105.
