EXTERNAL reward()
VAR gold = 0
~ gold = 1
~ reward()
~ gold++
You have {gold}.
== function grant
~ gold += 10
