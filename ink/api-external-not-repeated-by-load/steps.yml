- bind: play
- continue: One.
  calls: [{play: [bell]}]
- save: middle
- restart: true
- bind: play
- load: middle
  calls: []
- play: Two.
  calls: [{play: [gong]}]
