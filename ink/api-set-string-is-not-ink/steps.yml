- set: name
  value: '^{x} <> -> END # "no" \n'
- continue: 'Hello, ^{x} <> -> END # "no" \n.'
  tags: []
