<- trip("north")
<- trip("south")
-> DONE
=== trip(way)
-> ticket ->
Going {way}.
-> END
=== ticket
+ [Buy] ->->
