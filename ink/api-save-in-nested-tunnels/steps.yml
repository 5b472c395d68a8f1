- continue: Bottom.
- save: slot
- restart: true
- load: slot
- play: |
    Leaving 2.
    Leaving 1.
    Surface.
