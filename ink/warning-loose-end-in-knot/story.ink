-> first
== first
Fine.
-> second
== second
It trails off.
