-> shop ->
Street.
-> END
== shop
* [Buy] Bought.
- ->->
