-> market("fish", "figs")
== market(left, right)
<- stall(left)
<- stall(right)
-> DONE
== stall(goods)
+ [{goods}] Bought {goods}.
  -> END
