VAR gold = 1
-> bank(gold) ->
Gold {gold}.
-> END
== bank(ref purse)
* [Deposit]
- ~ purse += 9
->->
