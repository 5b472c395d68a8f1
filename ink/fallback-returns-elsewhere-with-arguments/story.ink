-> stall ->
Never.
-> END
== stall
Sold out.
* ->-> street(7)
== street(coins)
You still have {coins} coins.
-> END
