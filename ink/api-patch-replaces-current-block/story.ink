VAR gold = 0
-> cell
== cell
~ gold = 4
{gold > 0:
  Rich.
  Very rich.
}
-> END
== yard
Yard, with {gold} gold.
-> END
