VAR gold = 0
Gold {gold}.
== function earn
~ gold += 5
{First|Second} wage.
~ return gold
