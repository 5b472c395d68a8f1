-> k
=== k
~ temp t = "early"
<- offer
~ t = "late"
-> DONE
- (offer)
* [Look] {t}
  -> END
