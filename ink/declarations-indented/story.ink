Start.
  VAR a = 1
  CONST B = 2
  LIST c = (three)
  {a} {B} {c}
