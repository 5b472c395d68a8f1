VAR gold = 1
~ double(gold)
Doubled.
== function double(ref amount)
~ amount = amount * 2
