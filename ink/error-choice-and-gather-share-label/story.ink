-> inn
== inn
* [Sit]
  * * (rest) [Doze]
- (rest) Morning.
-> END
