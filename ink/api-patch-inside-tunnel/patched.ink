-> day
== day
-> meal("stew") ->
Bed, at last.
-> END
== meal(dish)
Table.
* [Eat] Cold {dish}.
- ->->
