<- a
* Main -> END
=== a
-> b
=== b
* Far -> END
