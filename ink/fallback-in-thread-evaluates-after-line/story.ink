VAR calls = 0
<- idle(4)
Nothing stirs.
-> DONE
== idle(hours)
* ->
  {twice(hours)} hours, {calls} call.
  -> END
== function twice(n)
~ calls++
~ return n * 2
