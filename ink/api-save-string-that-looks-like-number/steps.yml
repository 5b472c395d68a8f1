- play: Set.
- save: slot
- restart: true
- load: slot
- get: a
  value: "2.0"
- get: b
  value: 1.5f
- get: c
  value: "[3.0,4.0]"
