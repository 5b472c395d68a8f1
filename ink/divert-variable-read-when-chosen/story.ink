VAR exit = -> a
<- offer
~ exit = -> b
-> DONE
=== offer
* [Leave] -> exit
=== a
A -> END
=== b
B -> END
