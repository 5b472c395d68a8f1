- bind: chime
- play: |
    One.
    Two.
  calls: [{chime: [1, true]}]
