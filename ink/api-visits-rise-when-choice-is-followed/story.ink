-> quay
== quay
{quay} {ship}
+ [Board] -> ship
== ship
Aboard.
-> END
