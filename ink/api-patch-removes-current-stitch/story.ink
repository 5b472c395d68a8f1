VAR gold = 0
-> house.attic
== house
Porch, with {gold} gold.
-> END
= attic
~ gold = 4
Attic.
Dust.
-> END
