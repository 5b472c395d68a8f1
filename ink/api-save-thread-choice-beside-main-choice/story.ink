- (top)
<- haggle(-> top)
+ [Pay] Paid.
  -> END
== haggle(-> back)
+ [Haggle] No.
  -> back
