- play:
- choices:
    - {text: Row hard, tags: [a, b, c, d]}
    - {text: Sink, tags: [i, j]}
- choose: 1
- play: Row home
  tags: [a, b, e, f]
