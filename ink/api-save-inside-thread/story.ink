<- first
<- second
Main.
* [Stay] -> END
== first
* [Early] Early it is.
  -> END
== second
One.
Two.
-> DONE
