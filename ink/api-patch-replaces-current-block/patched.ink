VAR gold = 0
-> cell
== cell
One.
Two.
Three.
Four.
Five.
Six.
Seven.
Eight.
-> END
== yard
Yard, with {gold} gold.
-> END
