- continue: One.
- save: slot
- restart: true
- load: slot
- play: |
    Two.
    Main.
- choices: [Early, Stay]
- choose: 1
- play: Early it is.
