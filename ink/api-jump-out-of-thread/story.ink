<- side
Not reached.
-> END
== side
One.
Two.
-> DONE
== away
Away.
-> DONE
