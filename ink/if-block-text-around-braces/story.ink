Before { true:
  inside
} after.
