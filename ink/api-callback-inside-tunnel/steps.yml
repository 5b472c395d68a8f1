- {bind: ask, evaluates: echo}
- play: |
    7 and 5.
    Upstairs.
