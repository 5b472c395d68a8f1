- (top) Pass {top}.
{ stopping:
  - -> top
  - -> END
}
Never.
