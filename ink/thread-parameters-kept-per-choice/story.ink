<- door("red", 1)
<- door("blue", 2)
-> DONE
=== door(colour, n)
* [The {colour} door] Room {n} is {colour}.
  -> END
