VAR exit = -> street
-> shop ->
Never.
-> END
== shop
~ exit = -> alley
->-> exit
== street
Street.
-> END
== alley
Alley.
-> END
