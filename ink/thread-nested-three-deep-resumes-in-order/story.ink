<- outer
Main.
-> DONE
== outer
Outer opens.
<- middle
Outer closes.
-> DONE
== middle
Middle opens.
<- inner
Middle closes.
-> DONE
== inner
Inner.
-> DONE
