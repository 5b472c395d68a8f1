-> shop
=== shop
= sell(item)
Sold.
-> END
