Start.
-> END
== market
Market.
-> END
