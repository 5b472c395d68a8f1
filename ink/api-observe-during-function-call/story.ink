VAR gold = 0
Start.
== function earn(amount)
~ gold += amount
~ return gold
