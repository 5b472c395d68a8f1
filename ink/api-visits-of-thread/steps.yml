- play: Heard 1.
- choose: 1
- play: Music.
- visits: band
  value: 1
