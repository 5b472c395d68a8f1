- play: calm
- reset: true
- play: calm
- reset: true
- get: now
  value: {list: [mood.calm]}
