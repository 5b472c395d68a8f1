-> day
== day
-> meal("soup") ->
Bed.
-> END
== meal(dish)
Table.
* [Eat] Hot {dish}.
- ->->
