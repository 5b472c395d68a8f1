<- stall("fish")
<- stall("figs")
<- stall("fur")
-> DONE
== stall(goods)
+ [Buy {goods}] Bought {goods}.
  -> END
