VAR gold = 0
Waiting.
Gold {gold}, mined {mine}.
-> END
== mine
~ gold += 5
Dug.
-> END
