VAR exit = -> street
-> shop ->
Never.
-> END
== shop
->-> exit(2 + 3)
== street(coins)
Outside with {coins}.
-> END
