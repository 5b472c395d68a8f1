<- side
Main.
-> DONE
=== side
One.
Two.
-> DONE
=== function greet
Hello.
