VAR gold = 1
~ report(gold)
== function report(ref amount)
First {amount}.
Then {amount}.
