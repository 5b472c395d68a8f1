<- offer("tea")
One.
Two.
<- offer("ale")
-> DONE
=== offer(drink)
+ [Order]
  Some {drink}.
  -> END
