VAR n = 1
* [Go]
- ~ n = 5
- { n == 5:
  Five.
}
