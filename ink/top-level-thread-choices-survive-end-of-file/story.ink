<- stall("figs")
<- stall("nuts")
Market day.
== stall(goods)
* [Buy {goods}] Bought {goods}.
  -> END
