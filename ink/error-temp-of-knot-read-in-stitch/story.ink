-> mill
== mill
~ temp sacks = 1
-> loft
= loft
~ sacks = 2
-> END
