- continue: Thinking.
- save: slot
- restart: true
- load: slot
- play: |
    Still thinking.
    Total 105.
