- call: poem
  value: 2
  text: |
    Roses.
    Violets.
