{ false:
  One.
- true:
  Two.
}
