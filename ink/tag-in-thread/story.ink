<- side
Main. # m
-> END
=== side
Side. # s
-> DONE
