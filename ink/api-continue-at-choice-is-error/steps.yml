- play: Well?
- continue:
  error: true
- choose: 1
- play: Agreed.
