- continue: One.
- save: slot
- restart: true
- load: slot
- play: |
    Two.
    Dozed.
