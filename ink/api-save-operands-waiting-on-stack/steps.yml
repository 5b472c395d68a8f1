- continue: One.
- save: slot
- restart: true
- load: slot
- play: |
    Two.
    2.5 two opal true 7
