VAR side = -> aside
<- side
Main.
-> END
=== aside
Aside.
-> DONE
