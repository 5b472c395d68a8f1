~ temp purse = 5
-> toll(purse) ->
{purse}
-> END
=== toll(ref money)
* [Pay]
  ~ money -= 2
  ->->
