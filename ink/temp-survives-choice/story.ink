-> k
=== k
~ temp t = 3
* [Go]
  ~ t++
- {t}
-> END
