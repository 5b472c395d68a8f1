Top.
-> cave ->
Out.
-> END
== cave
<- echo
->->
== echo
Echo one.
Echo two.
-> DONE
