VAR price = 2
- (shop)
+ [Buy #cost {price} {&gold|silver}]
  ~ price++
  -> shop
