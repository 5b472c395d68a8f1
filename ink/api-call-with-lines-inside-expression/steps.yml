- continue: Thinking.
- call: other
  value: 7
  text: One.
- play: |
    Still thinking.
    Total 105.
