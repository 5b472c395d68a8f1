EXTERNAL price(n)
Three cost {price(3)} coins.
Pay up.
== function cost(n)
~ return n * 4
