- get: next
  value: {divert: inn}
- play: Hall.
- get: next
  value: {divert: inn.cellar}
