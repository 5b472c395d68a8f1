<- offers
One.
Two.
-> DONE
== offers
* [Leave] -> END
