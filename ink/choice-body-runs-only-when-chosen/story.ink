VAR n = 0
* A
  ~ n += 1
* B
  ~ n += 10
- {n}
