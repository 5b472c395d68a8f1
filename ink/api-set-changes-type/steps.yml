- set: answer
  value: unknown
- play: The answer is unknown.
