-> END
== market
Market.
-> END
