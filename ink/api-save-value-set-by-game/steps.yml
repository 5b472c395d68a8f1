- set: note
  value: "two\nlines"
- save: slot
- restart: true
- load: slot
- get: note
  value: "two\nlines"
