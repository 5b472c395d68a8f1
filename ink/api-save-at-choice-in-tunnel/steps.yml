- play:
- save: slot
- restart: true
- load: slot
- choose: 1
- play: |
    Bought.
    Street.
