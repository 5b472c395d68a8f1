- continue: One.
- jump: away
- play: |
    Away.
    Far away.
