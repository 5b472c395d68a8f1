- play:
- choices: [{text: Go now, tags: [x1ytwoz, two-1-two]}]
- choose: 1
- play: Go then
  tags: [x1ytwoz, 1two3]
