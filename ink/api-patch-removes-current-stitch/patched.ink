VAR gold = 0
-> house
== house
Porch, with {gold} gold.
-> END
