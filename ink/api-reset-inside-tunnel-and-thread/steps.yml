- continue: Top.
- continue: Echo one.
- reset: true
- play: |
    Top.
    Echo one.
    Echo two.
    Out.
