- set: name
  value: Zoë🙂
- play: Hello, Zoë🙂さん.
- get: name
  value: Zoë🙂さん
