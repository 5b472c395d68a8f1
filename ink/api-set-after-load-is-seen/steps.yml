- continue: One.
- save: slot
- restart: true
- load: slot
- set: n
  value: 10
- get: n
  value: 10
- play: Now 11.
