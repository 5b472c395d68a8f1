-> inn
=== inn
~ temp n = 0
<- wait(n)
Quiet.
-> DONE
=== wait(n)
* ->
  ~ n++
  Count {n}.
  -> END
