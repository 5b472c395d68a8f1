<- side
One.
Two.
<- side
Three.
-> DONE
=== side
+ Pick -> END
