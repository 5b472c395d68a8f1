- {bind: ask, evaluates: mutter}
- continue: Before 1 after.
  tags: [kept]
- choices: []
