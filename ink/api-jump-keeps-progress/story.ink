-> END
== shop
Visit {shop}.
* [Hat] -> END
* [Coat] -> END
