EXTERNAL unbound()
-> inn.bar
== inn
= bar
- (top)
* ->
  * * ->
      {unbound()}
- -> END
