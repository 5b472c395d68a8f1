LIST Fruit = (fig), (pear), (plum)
-> offer(Fruit)
=== offer(items)
~ temp item = LIST_MAX(items)
{ items - item:
  <- offer(items - item)
}
+ [{item}] Took {item}.
  -> END
