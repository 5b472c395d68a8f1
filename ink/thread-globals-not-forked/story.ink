VAR n = 0
<- first
<- second
-> DONE
=== first
~ n += 1
* [Look] {n}
  -> END
=== second
~ n += 10
-> DONE
