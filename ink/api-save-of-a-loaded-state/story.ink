<- stall("fish")
-> DONE
== stall(goods)
* [Buy] Bought {goods}.
  -> END
