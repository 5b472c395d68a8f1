VAR bank = 10
~ temp purse = 0
-> withdraw(bank, purse) ->
Bank {bank}, purse {purse}.
-> END
== withdraw(ref from, ref to)
Counting.
~ from -= 3
~ to += 3
->->
