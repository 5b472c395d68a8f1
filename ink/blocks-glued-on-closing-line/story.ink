{true:
  Salt
} <> {false:
  sugar
- else:
  and
} <> {true:
  vinegar
} <> please.
