{ true:
  { false:
    Inner if.
  - else:
    Inner else.
  }
  Between.
- else:
  Outer else.
}
