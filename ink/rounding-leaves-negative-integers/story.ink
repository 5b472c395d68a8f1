{INT(-3)} {FLOOR(-3)} {CEILING(-3)}
